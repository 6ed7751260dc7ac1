//! Why a command could not do its job: status 2. A check that merely fails is `Ok(false)`.

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

pub fn fail<T>(message: impl Into<String>) -> Result<T> {
    Err(message.into().into())
}
