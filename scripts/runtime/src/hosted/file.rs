//! One small file, replaced safely.

use crate::Text;
use std::fs::{self, DirBuilder, File, OpenOptions};
use std::io::{self, BufReader, ErrorKind, Read, Write};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::PathBuf;
use std::time::Duration;
use std::vec::Vec;

pub fn path(text: Text) -> PathBuf {
    let bytes: Vec<u8> = text.collect();
    #[cfg(unix)]
    return <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into();
    #[cfg(not(unix))]
    return std::string::String::from_utf8_lossy(&bytes).into_owned().into();
}

pub fn is_absolute(text: Text) -> bool {
    path(text).is_absolute()
}

/// An open folder. Its lock, if it has one, lasts until it is dropped.
pub struct Folder {
    path: PathBuf,
    lock: io::Result<File>,
}

impl Folder {
    /// Makes the folder at the end of `way`, which starts with an absolute path and goes on
    /// with a relative one.
    pub fn open(way: &[Text; 2]) -> Option<Self> {
        let path: PathBuf = path(way[0]).join(path(way[1]));
        let mut builder: DirBuilder = DirBuilder::new();
        #[cfg(unix)]
        builder.mode(0o700);
        builder.recursive(true).create(&path).ok()?;
        // Only Unix can lock the folder itself, as the bare back end does.
        let lock: io::Result<File> =
            if cfg!(unix) { File::open(&path) } else { File::create(path.join("lock")) };
        Some(Self { path, lock })
    }

    /// Keeps other games out, or says false at once.
    pub fn try_lock(&self) -> bool {
        self.lock.as_ref().is_ok_and(|lock: &File| lock.try_lock().is_ok())
    }

    /// Hands a regular file's bytes to `accept` while it says true, and says
    /// whether that took them all. A link is followed, and a missing file is empty.
    pub fn read(&self, name: Text, mut accept: impl FnMut(u8) -> bool) -> bool {
        let path: PathBuf = self.path.join(path(name));
        match fs::metadata(&path) {
            Err(error) => error.kind() == ErrorKind::NotFound,
            Ok(found) if !found.is_file() => false,
            Ok(_) => File::open(path).is_ok_and(|file: File| {
                BufReader::new(file).bytes().all(|byte: io::Result<u8>| byte.is_ok_and(&mut accept))
            }),
        }
    }

    /// Replaces a file whole, by way of `spare`, or leaves it alone and says false.
    /// A link is left alone.
    pub fn replace(&self, name: Text, spare: Text, bytes: &[u8]) -> bool {
        let [name, spare]: [PathBuf; 2] =
            [name, spare].map(|text: Text| self.path.join(path(text)));
        let attempt = || -> io::Result<()> {
            // A rename would replace even a link, or a file that its owner has made read-only.
            if name.is_symlink() {
                return Err(ErrorKind::InvalidInput.into());
            }
            if name.exists() {
                OpenOptions::new().write(true).open(&name)?;
            }
            // A game that was killed may have left one. `create_new` follows no link.
            let _ = fs::remove_file(&spare);
            let mut options: OpenOptions = OpenOptions::new();
            #[cfg(unix)]
            options.mode(0o600);
            let mut file: File = options.write(true).create_new(true).open(&spare)?;
            file.write_all(bytes)?;
            file.sync_all()?;
            fs::rename(&spare, &name)
        };
        let done: bool = attempt().is_ok();
        let _ = fs::remove_file(&spare);
        done
    }
}

/// Sleeps for so many milliseconds.
pub fn sleep(milliseconds: u16) {
    std::thread::sleep(Duration::from_millis(milliseconds.into()));
}
