//! What a binding reports to the cart.

/// The outcome of a binding, or of a step in one.
pub type Result<T = ()> = std::result::Result<T, Error>;

/// A message for the cart's author, raised as a Lua error.
#[derive(Debug)]
pub struct Error(Box<str>);

impl Error {
    /// An error with this text, which should name the cause and the remedy.
    #[cold]
    pub fn new(message: impl Into<String>) -> Self {
        Self(message.into().into())
    }

    /// The text, without the place or the binding's name.
    pub fn message(&self) -> &str {
        &self.0
    }
}

impl<E: std::error::Error> From<E> for Error {
    #[cold]
    fn from(error: E) -> Self {
        Self::new(error.to_string())
    }
}

/// The known name that `name` is most likely a misspelling of.
pub fn did_you_mean<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_NAME: usize = 64;
    if name.len() > LONGEST_NAME {
        return None;
    }
    let name = name.to_lowercase();
    let distance = |other: &str| strsim::osa_distance(&name, &other.to_lowercase());
    let shares_stem =
        |other: &str| name.len().min(other.len()) >= 3 && (other.starts_with(&name) || name.starts_with(other));
    known
        .into_iter()
        .filter(|other| other.len() <= LONGEST_NAME)
        .map(|other| (distance(other), other))
        .filter(|&(distance, other)| distance <= (name.len() + 1) / 3 || shares_stem(other))
        .min()
        .map(|(_, other)| other)
}

/// The end of a message about an unknown name: the near match, or else all the names.
#[cold]
pub fn remedy(name: &str, known: &[&str]) -> String {
    match did_you_mean(name, known.iter().copied()) {
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("the choices are {}", known.join(", ")),
    }
}
