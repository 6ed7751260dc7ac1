//! Why a command could not do its job. A check that merely fails is `Ok(false)`, and status 1.

#[derive(Debug)]
pub struct Failure {
    pub message: String,
    pub status: u8,
}

pub type Result<T> = std::result::Result<T, Failure>;

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self { message, status: 2 }
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        error.to_string().into()
    }
}

pub fn fail<T>(message: impl Into<String>) -> Result<T> {
    Err(message.into().into())
}
