//! Refuses text that nests deeply, before the parser, which recurses without limit, can overflow the stack on it.

use full_moon::LuaVersion;
use full_moon::tokenizer::{Lexer, LexerResult, Symbol, TokenType};

use crate::error::{Problem, Result, fault};

/// The most that open brackets, open blocks and the operators of unfinished expressions may add up to.
const MAX_DEPTH: usize = 120;
/// What a bracket or block counts for, against an operator's 1.
const LEVEL_WEIGHT: usize = 4;

/// An open bracket or block.
#[derive(Default)]
struct Level {
    closer: Option<Symbol>,
    /// Operators so far in the current expression, each of which may deepen the tree.
    operators: usize,
    /// How many of those may open a type's arguments, which go on past a comma.
    angles: usize,
    /// Whether the statement holds an `if` expression, whose `then` and `else` open no block.
    chooses: bool,
}

pub fn check(source: &str) -> Result<()> {
    let mut lexer = Lexer::new_lazy(source, LuaVersion::luau());
    let mut outer: Vec<Level> = Vec::new();
    let mut level = Level::default();
    // The last token, if it was a symbol, and whether an expression could have ended with it.
    let (mut last, mut ended) = (None, false);
    while let Some(next) = lexer.process_next() {
        let token = match next {
            LexerResult::Ok(token) => token,
            LexerResult::Fatal(errors) | LexerResult::Recovered(_, errors) => {
                let Some(error) = errors.first() else { continue };
                let text = format!("this is not Lua: {}", error.error());
                return fault(error.position().line() as u32, Problem::Syntax(text));
            }
        };
        let line = token.start_position().line() as u32;
        let symbol = match token.token_type() {
            TokenType::Symbol { symbol } => Some(*symbol),
            TokenType::StringLiteral { .. } | TokenType::InterpolatedString { .. } => {
                let remedy = "it works on numbers, vectors and textures, so pass a number instead";
                return fault(line, Problem::Unsupported { what: "strings", remedy });
            }
            kind if kind.is_trivia() => continue,
            _ => None,
        };
        let starts_statement = ended
            || match last {
                None | Some(Symbol::Do | Symbol::Repeat | Symbol::Semicolon) => true,
                Some(Symbol::Then | Symbol::Else) => !level.chooses,
                _ => false,
            };
        let closer = match symbol {
            Some(Symbol::LeftParen) => Some(Symbol::RightParen),
            Some(Symbol::LeftBracket) => Some(Symbol::RightBracket),
            Some(Symbol::LeftBrace) => Some(Symbol::RightBrace),
            Some(Symbol::Function | Symbol::Do) => Some(Symbol::End),
            Some(Symbol::If) if starts_statement => Some(Symbol::End),
            Some(Symbol::Repeat) => Some(Symbol::Until),
            _ => None,
        };
        let begins = matches!(symbol, None | Some(Symbol::Local | Symbol::Function | Symbol::If | Symbol::For));
        if begins && starts_statement {
            level = Level { closer: level.closer, ..Level::default() };
        }
        match symbol {
            _ if closer.is_some() => {
                level.operators += 1;
                outer.push(std::mem::replace(&mut level, Level { closer, ..Level::default() }));
            }
            Some(_) if symbol == level.closer => level = outer.pop().unwrap_or_default(),
            Some(Symbol::Comma) => level.operators = level.angles,
            Some(other) => {
                level.operators += 1;
                level.angles += usize::from(other == Symbol::LessThan);
                level.chooses |= other == Symbol::If;
            }
            None => {}
        }
        if level.operators + outer.iter().map(|open| LEVEL_WEIGHT + open.operators).sum::<usize>() > MAX_DEPTH {
            let (what, remedy) = ("nested brackets, blocks and operators", "split this up with `local`s or functions");
            return fault(line, Problem::Limit { limit: MAX_DEPTH, what, remedy });
        }
        last = symbol;
        ended = matches!(
            symbol,
            None | Some(
                Symbol::RightParen
                    | Symbol::RightBracket
                    | Symbol::RightBrace
                    | Symbol::End
                    | Symbol::True
                    | Symbol::False
                    | Symbol::Nil
            )
        );
    }
    Ok(())
}
