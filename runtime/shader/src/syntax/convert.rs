//! From the parser's tree of all Luau to the subset's. Type annotations are dropped.

use std::rc::Rc;

use full_moon::ast::{self, luau};
use full_moon::tokenizer::{Symbol, TokenReference, TokenType};

use super::{Block, Expression, ExpressionKind as Kind, Function, Name, Operator, Origin, Statement, StatementKind};
use crate::error::{Problem, Result, fault};

pub struct Converter {
    pub origin: Origin,
}

fn unsupported<T>(line: u32, what: &'static str, remedy: &'static str) -> Result<T> {
    fault(line, Problem::Unsupported { what, remedy })
}

fn name(token: &TokenReference) -> Name {
    token.token().to_string().into()
}

fn number(text: &str) -> Option<f32> {
    let text = text.replace('_', "").to_ascii_lowercase();
    match text.split_at_checked(2) {
        Some(("0x", digits)) => u64::from_str_radix(digits, 16).ok().map(|whole| whole as f32),
        Some(("0b", digits)) => u64::from_str_radix(digits, 2).ok().map(|whole| whole as f32),
        _ => text.parse().ok(),
    }
}

fn operator(symbol: &TokenReference, line: u32) -> Result<Operator> {
    Ok(match &*name(symbol) {
        "+" | "+=" => Operator::Add,
        "-" | "-=" => Operator::Subtract,
        "*" | "*=" => Operator::Multiply,
        "/" | "/=" => Operator::Divide,
        "//" | "//=" => Operator::FloorDivide,
        "%" | "%=" => Operator::Modulo,
        "^" | "^=" => Operator::Power,
        "<" => Operator::Less,
        "<=" => Operator::LessOrEqual,
        ">" => Operator::Greater,
        ">=" => Operator::GreaterOrEqual,
        "==" => Operator::Equal,
        "~=" => Operator::NotEqual,
        "and" => Operator::And,
        "or" => Operator::Or,
        _ => return unsupported(line, "`..`", "it has no strings to join"),
    })
}

impl Converter {
    fn line(&self, token: &TokenReference) -> u32 {
        if self.origin == Origin::Cart { token.token().start_position().line() as u32 } else { 0 }
    }

    pub fn block(&self, block: &ast::Block) -> Result<Block> {
        let mut statements = Block::new();
        for statement in block.stmts() {
            let line = statements.last().map_or(1, |last| last.line);
            statements.extend(self.statement(statement, line)?);
        }
        let (token, kind) = match block.last_stmt() {
            Some(ast::LastStmt::Return(back)) => (back.token(), StatementKind::Return(self.list(back.returns())?)),
            Some(ast::LastStmt::Break(token)) => (token, StatementKind::Break),
            Some(ast::LastStmt::Continue(token)) => (token, StatementKind::Continue),
            _ => return Ok(statements),
        };
        statements.push(Statement { line: self.line(token), kind });
        Ok(statements)
    }

    fn statement(&self, statement: &ast::Stmt, previous_line: u32) -> Result<Option<Statement>> {
        let counted = "every pixel must do the same work, so write `for i = 1, 8 do`, with `break` if it can end early";
        let (line, kind) = match statement {
            ast::Stmt::LocalAssignment(local) => {
                let names = local.names().iter().map(name).collect();
                (self.line(local.local_token()), StatementKind::Local(names, self.list(local.expressions())?))
            }
            ast::Stmt::Assignment(assign) => {
                let places = assign.variables().iter().map(|place| self.variable(place)).collect::<Result<_>>()?;
                (self.line(assign.equal_token()), StatementKind::Assign(places, self.list(assign.expressions())?))
            }
            ast::Stmt::CompoundAssignment(update) => {
                let place = self.variable(update.lhs())?;
                let operator = operator(update.compound_operator().token(), place.line)?;
                (place.line, StatementKind::Update(place, operator, self.expression(update.rhs())?))
            }
            ast::Stmt::LocalFunction(local) => {
                let function = self.function(name(local.name()), local.body())?;
                (function.line, StatementKind::Function(function, true))
            }
            ast::Stmt::FunctionDeclaration(declared) => {
                let function = self.function(declared.name().to_string().trim().into(), declared.body())?;
                if declared.name().names().len() > 1 || declared.name().method_name().is_some() {
                    return unsupported(function.line, "methods", "write `local function name(...)`");
                }
                (function.line, StatementKind::Function(function, false))
            }
            ast::Stmt::FunctionCall(call) => {
                let call = self.chain(call.prefix(), &mut call.suffixes())?;
                (call.line, StatementKind::Call(call))
            }
            ast::Stmt::Do(inner) => (self.line(inner.do_token()), StatementKind::Do(self.block(inner.block())?)),
            ast::Stmt::If(choice) => {
                let mut arms =
                    vec![(self.condition(choice.binding(), choice.condition())?, self.block(choice.block())?)];
                for arm in choice.else_if().into_iter().flatten() {
                    arms.push((self.condition(arm.binding(), arm.condition())?, self.block(arm.block())?));
                }
                let otherwise = choice.else_block().map(|block| self.block(block)).transpose()?;
                (self.line(choice.if_token()), StatementKind::If(arms, otherwise.unwrap_or_default()))
            }
            ast::Stmt::NumericFor(count) => {
                let range = self.list([count.start(), count.end()].into_iter().chain(count.step()))?;
                let (name, body) = (name(count.index_variable()), self.block(count.block())?);
                (self.line(count.for_token()), StatementKind::Count { name, range, body })
            }
            ast::Stmt::GenericFor(each) => {
                let line = self.line(each.for_token());
                let Ok([list]) = <[Expression; 1]>::try_from(self.list(each.expressions())?) else {
                    return unsupported(line, "iterators", "write `for i, item in list do`");
                };
                let (names, body) = (each.names().iter().map(name).collect(), self.block(each.block())?);
                (line, StatementKind::Each { names, list, body })
            }
            ast::Stmt::While(open) => return unsupported(self.line(open.while_token()), "`while`", counted),
            ast::Stmt::Repeat(open) => return unsupported(self.line(open.repeat_token()), "`repeat`", counted),
            ast::Stmt::TypeDeclaration(_) | ast::Stmt::ExportedTypeDeclaration(_) => return Ok(None),
            _ => return unsupported(previous_line, "the statement after this line", "declare things with `local`"),
        };
        Ok(Some(Statement { line, kind }))
    }

    fn condition(&self, binding: Option<&luau::IfConditionBinding>, test: &ast::Expression) -> Result<Expression> {
        match binding {
            Some(binding) => unsupported(self.line(binding.name()), "`if local`", "declare it on the line before"),
            None => self.expression(test),
        }
    }

    fn function(&self, called: Name, body: &ast::FunctionBody) -> Result<Rc<Function>> {
        let line = self.line(body.parameters_parentheses().tokens().0);
        let mut parameters = Vec::new();
        for parameter in body.parameters() {
            let ast::Parameter::Name(token) = parameter else {
                return unsupported(line, "`...`", "name each parameter");
            };
            parameters.push(name(token));
        }
        let insists = |annotation: Option<&luau::TypeSpecifier>| {
            annotation.is_some_and(|given| !matches!(given.type_info(), luau::TypeInfo::Optional { .. }))
        };
        let required = if self.origin == Origin::Library {
            body.type_specifiers().take_while(|&given| insists(given)).count()
        } else {
            0
        };
        Ok(Rc::new(Function { name: called, line, parameters, required, body: self.block(body.block())? }))
    }

    fn list<'a>(&self, expressions: impl IntoIterator<Item = &'a ast::Expression>) -> Result<Vec<Expression>> {
        expressions.into_iter().map(|expression| self.expression(expression)).collect()
    }

    fn boxed(&self, expression: &ast::Expression) -> Result<Box<Expression>> {
        self.expression(expression).map(Box::new)
    }

    fn expression(&self, expression: &ast::Expression) -> Result<Expression> {
        let (line, kind) = match expression {
            ast::Expression::BinaryOperator { lhs, binop, rhs } => {
                let line = self.line(binop.token());
                (line, Kind::Binary(operator(binop.token(), line)?, self.boxed(lhs)?, self.boxed(rhs)?))
            }
            ast::Expression::UnaryOperator { unop, expression } => {
                let kind = match unop {
                    ast::UnOp::Minus(_) => Kind::Negate,
                    ast::UnOp::Not(_) => Kind::Not,
                    _ => Kind::Length,
                };
                (self.line(unop.token()), kind(self.boxed(expression)?))
            }
            ast::Expression::Parentheses { expression, .. } | ast::Expression::TypeAssertion { expression, .. } => {
                let inner = self.boxed(expression)?;
                (inner.line, Kind::First(inner))
            }
            ast::Expression::Function(unnamed) => {
                let function = self.function("function".into(), unnamed.body())?;
                (function.line, Kind::Function(function))
            }
            ast::Expression::IfExpression(choice) => {
                let mut no = self.boxed(choice.else_expression())?;
                for arm in choice.else_if_expressions().into_iter().flatten().rev() {
                    let test = Box::new(self.condition(arm.binding(), arm.condition())?);
                    no = Box::new(Expression {
                        line: test.line,
                        kind: Kind::If(test, self.boxed(arm.expression())?, no),
                    });
                }
                let test = Box::new(self.condition(choice.binding(), choice.condition())?);
                (self.line(choice.if_token()), Kind::If(test, self.boxed(choice.if_expression())?, no))
            }
            ast::Expression::Number(token) => match number(&name(token)) {
                Some(value) => (self.line(token), Kind::Number(value)),
                None => return unsupported(self.line(token), "this number", "write it like 12, 0.5 or 0xff8000"),
            },
            ast::Expression::Symbol(token) => match token.token_type() {
                TokenType::Symbol { symbol: Symbol::Nil } => (self.line(token), Kind::Nil),
                TokenType::Symbol { symbol: Symbol::True } => (self.line(token), Kind::Boolean(true)),
                TokenType::Symbol { symbol: Symbol::False } => (self.line(token), Kind::Boolean(false)),
                _ => return unsupported(self.line(token), "`...`", "name each parameter"),
            },
            ast::Expression::FunctionCall(call) => return self.chain(call.prefix(), &mut call.suffixes()),
            ast::Expression::TableConstructor(table) => return self.table(table),
            ast::Expression::Var(variable) => return self.variable(variable),
            // Strings, the only other kind, were refused with their line before parsing.
            _ => return unsupported(1, "strings", "pass a number instead"),
        };
        Ok(Expression { line, kind })
    }

    fn table(&self, table: &ast::TableConstructor) -> Result<Expression> {
        let line = self.line(table.braces().tokens().0);
        let fields = table.fields().iter().map(|field| match field {
            ast::Field::NameKey { key, value, .. } => Ok((Some(name(key)), self.expression(value)?)),
            ast::Field::NoKey(value) => Ok((None, self.expression(value)?)),
            _ => unsupported(line, "`[key] =` in a table", "write `name = value`, or a plain list"),
        });
        Ok(Expression { line, kind: Kind::Table(fields.collect::<Result<_>>()?) })
    }

    fn named(&self, token: &TokenReference) -> Expression {
        Expression { line: self.line(token), kind: Kind::Name(name(token)) }
    }

    fn variable(&self, variable: &ast::Var) -> Result<Expression> {
        match variable {
            ast::Var::Name(token) => Ok(self.named(token)),
            ast::Var::Expression(path) => self.chain(path.prefix(), &mut path.suffixes()),
            _ => unsupported(1, "this kind of variable", "use a name"),
        }
    }

    /// A name followed by fields, indices and calls.
    fn chain(&self, prefix: &ast::Prefix, suffixes: &mut dyn Iterator<Item = &ast::Suffix>) -> Result<Expression> {
        let mut whole = match prefix {
            ast::Prefix::Name(token) => self.named(token),
            ast::Prefix::Expression(inner) => self.expression(inner)?,
            _ => return unsupported(1, "this kind of variable", "use a name"),
        };
        for suffix in suffixes {
            let (line, so_far) = (whole.line, Box::new(whole));
            let kind = match suffix {
                ast::Suffix::Index(ast::Index::Dot { name: field, .. }) => Kind::Field(so_far, name(field)),
                ast::Suffix::Index(ast::Index::Brackets { expression, .. }) => {
                    Kind::Index(so_far, self.boxed(expression)?)
                }
                ast::Suffix::Call(ast::Call::AnonymousCall(arguments)) => match &**arguments {
                    ast::FunctionArgs::Parentheses { arguments, .. } => Kind::Call(so_far, self.list(arguments)?),
                    ast::FunctionArgs::TableConstructor(table) => Kind::Call(so_far, vec![self.table(table)?]),
                    _ => return unsupported(line, "strings", "pass a number instead"),
                },
                _ => {
                    return unsupported(line, "methods", "call a function, as in `length(v)` or `sample(texture, uv)`");
                }
            };
            whole = Expression { line, kind };
        }
        Ok(whole)
    }
}
