//! `cart.toml`.

use std::ops::Range;

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use unicode_normalization::UnicodeNormalization;

use crate::{CartError, CartPath};

const KEYS: [&str; 8] = ["title", "author", "id", "version", "description", "label", "depth", "gpu_clock"];
const MAX_BYTES: usize = 64 << 10;
/// The most characters in a title, author, id or version.
const MAX_LINE: usize = 120;
const MAX_DESCRIPTION: usize = 4000;

/// How the GPU decides what is in front.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Depth {
    /// A depth test for each pixel.
    #[default]
    Buffer,
    /// The ordering table, which sorts whole triangles and leaves the depth buffer's VRAM to the cart.
    Sort,
}

/// What a cart says of itself. Text that it leaves out is empty, but an opened cart always has a title and an id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Manifest {
    /// The game's name; by default its folder's.
    pub title: String,
    /// Who made it.
    pub author: String,
    /// Any text that no other cart has. For a file name, use [`Cart::save_id`](crate::Cart::save_id).
    pub id: String,
    /// The game's own version.
    pub version: String,
    /// A few sentences for the shelf and the gallery.
    pub description: String,
    /// The picture for the cartridge; by default a screenshot.
    pub label: Option<CartPath>,
    /// The depth buffer, or the ordering table.
    pub depth: Depth,
    /// The GPU's speed as a multiple of the original's: 1 to 8.
    pub gpu_clock: u32,
}

impl Default for Manifest {
    fn default() -> Self {
        Self {
            title: String::new(),
            author: String::new(),
            id: String::new(),
            version: String::new(),
            description: String::new(),
            label: None,
            depth: Depth::Buffer,
            gpu_clock: 8,
        }
    }
}

impl Manifest {
    /// Reads the text of a `cart.toml`.
    pub fn parse(text: &str) -> Result<Self, CartError> {
        let error = |at: usize, message| CartError::Manifest { line: line_of(text.as_bytes(), at), message };
        if text.len() > MAX_BYTES {
            return Err(error(0, "a manifest may be 64 KiB; keep the game's data in a file of its own".into()));
        }
        let table = DeTable::parse(text).map_err(|cause| {
            let at = cause.span().map_or(0, |span| span.start);
            let line = text.lines().nth(line_of(text.as_bytes(), at) - 1).unwrap_or_default();
            error(at, explain_syntax(cause.message(), line))
        })?;
        let mut settings: Vec<_> = table.get_ref().iter().collect();
        settings.sort_by_key(|(key, _)| key.span().start);
        let mut manifest = Self::default();
        for (key, value) in settings {
            let setting = Setting { key: key.get_ref(), value, source: text };
            manifest.set(&setting).map_err(|message| error(key.span().start, message))?;
        }
        Ok(manifest)
    }

    fn set(&mut self, setting: &Setting) -> Result<(), String> {
        match setting.key {
            "title" => self.title = setting.line()?,
            "author" => self.author = setting.line()?,
            "id" => self.id = setting.line()?,
            "version" => self.version = setting.line()?,
            "description" => self.description = setting.text(MAX_DESCRIPTION)?,
            "label" => {
                let path = setting.string().ok_or_else(|| setting.wrong("a picture's path, such as \"label.png\""))?;
                self.label = Some(CartPath::new(path).map_err(|cause| format!("label: {cause}"))?);
            }
            "depth" => {
                self.depth = match setting.string() {
                    Some("buffer") => Depth::Buffer,
                    Some("sort") => Depth::Sort,
                    _ => return Err(setting.wrong("\"buffer\" or \"sort\"")),
                };
            }
            "gpu_clock" => {
                let number = setting.value.get_ref().as_integer();
                self.gpu_clock = number
                    .and_then(|number| u32::from_str_radix(number.as_str(), number.radix()).ok())
                    .filter(|clock| (1..=8).contains(clock))
                    .ok_or_else(|| setting.wrong("a whole number from 1 to 8 with no quotes"))?;
            }
            key if setting.value.get_ref().is_table() => {
                return Err(format!("a manifest has no sections; remove the [{}] heading", key.escape_debug()));
            }
            key => return Err(explain_key(key)),
        }
        Ok(())
    }
}

/// One `key = value` of a manifest.
struct Setting<'a> {
    key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
    source: &'a str,
}

impl Setting<'_> {
    fn string(&self) -> Option<&str> {
        self.value.get_ref().as_str()
    }

    /// The value as it was typed.
    fn typed(&self) -> &str {
        let span: Range<usize> = self.value.span();
        self.source.get(span).unwrap_or_default()
    }

    fn wrong(&self, wanted: &str) -> String {
        let typed: String = self.typed().chars().take_while(|c| !c.is_control()).take(40).collect();
        format!("{} must be {wanted}, not {typed}", self.key)
    }

    fn text(&self, longest: usize) -> Result<String, String> {
        let text = match self.value.get_ref() {
            DeValue::String(text) => text,
            // `title = 1997` and `version = 1.10` mean what they say.
            DeValue::Integer(_) | DeValue::Float(_) | DeValue::Datetime(_) => self.typed(),
            _ => return Err(self.wrong("one piece of text in quotes")),
        };
        let text: String = text.trim().replace("\r\n", "\n").replace('\t', " ").nfc().collect();
        if text.chars().count() > longest {
            Err(format!("{} may be {longest} characters long; shorten it", self.key))
        } else if text.contains(|c: char| c.is_control() && c != '\n') {
            Err(format!("{} holds a control character; for a backslash, write \\\\", self.key))
        } else {
            Ok(text)
        }
    }

    fn line(&self) -> Result<String, String> {
        Ok(self.text(MAX_LINE)?.replace('\n', " "))
    }
}

fn explain_key(key: &str) -> String {
    let lower = key.to_lowercase();
    let near = KEYS.into_iter().find(|known| match lower.as_str() {
        "name" => *known == "title",
        lower => lower.len() < 20 && strsim::osa_distance(lower, known) <= (known.len() / 2).min(2),
    });
    let remedy =
        near.map_or_else(|| format!("the settings are {}", KEYS.join(", ")), |near| format!("did you mean {near}?"));
    format!("there is no setting called {key:?}; {remedy}")
}

fn explain_syntax(cause: &str, line: &str) -> String {
    let remedy = if cause.contains("duplicate") {
        "keep one of the two lines"
    } else if cause.contains("escape") {
        "write paths with forward slashes, and any other backslash as \\\\"
    } else if line.contains(['“', '”', '‘', '’']) && !line.contains('"') {
        "use straight quotes (\"), not curly ones"
    } else if line.contains('\u{a0}') {
        "the line has a no-break space, as text copied from a web page can; type an ordinary space in its place"
    } else {
        "each line is a name, an equals sign and a value, with text in quotes: title = \"My Game\""
    };
    format!("{cause}; {remedy}")
}

/// The line, from 1, that a byte is on.
pub(crate) fn line_of(text: &[u8], at: usize) -> usize {
    text[..at.min(text.len())].split(|&byte| byte == b'\n').count()
}
