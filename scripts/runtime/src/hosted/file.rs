//! One small file, replaced safely.

use crate::Text;
use std::fs::{self, File, OpenOptions};
use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::path::PathBuf;
use std::vec::Vec;

fn path(text: Text) -> PathBuf {
    let bytes: Vec<u8> = text.collect();
    #[cfg(unix)]
    return <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into();
    #[cfg(not(unix))]
    return std::string::String::from_utf8_lossy(&bytes).into_owned().into();
}

pub fn is_absolute(text: Text) -> bool {
    path(text).is_absolute()
}

/// A folder that no other game can use until this is dropped.
pub struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    /// Makes and locks the folder `inner` in the absolute `base`.
    pub fn lock(base: Text, inner: Text) -> Option<Self> {
        let path: PathBuf = path(base).join(path(inner));
        fs::create_dir_all(&path).ok()?;
        // Only Unix can lock the folder itself, as the bare back end does.
        let lock: File =
            if cfg!(unix) { File::open(&path) } else { File::create(path.join("lock")) }.ok()?;
        lock.lock().ok()?;
        Some(Self { path, _lock: lock })
    }

    /// Hands a file's bytes to `accept` while it says true, and says whether that
    /// took them all. A missing file is empty.
    pub fn read(&self, name: Text, mut accept: impl FnMut(u8) -> bool) -> bool {
        let path: PathBuf = self.path.join(path(name));
        match fs::metadata(&path) {
            Err(error) => error.kind() == ErrorKind::NotFound,
            // A named pipe must not hold the game up.
            Ok(found) if !found.is_file() => false,
            Ok(_) => File::open(path).is_ok_and(|file: File| {
                BufReader::new(file).bytes().all(|byte: io::Result<u8>| byte.is_ok_and(&mut accept))
            }),
        }
    }

    /// Replaces a file whole, by way of `spare`, or leaves it alone and says false.
    pub fn replace(&self, name: Text, spare: Text, bytes: &[u8]) -> bool {
        let [name, spare]: [PathBuf; 2] =
            [name, spare].map(|text: Text| self.path.join(path(text)));
        let attempt = || -> io::Result<()> {
            // A rename would replace even a file that its owner has made read-only.
            if name.exists() {
                OpenOptions::new().write(true).open(&name)?;
            }
            let mut file: File = File::create(&spare)?;
            file.write_all(bytes)?;
            file.sync_all()?;
            fs::rename(&spare, &name)
        };
        let done: bool = attempt().is_ok();
        let _ = fs::remove_file(&spare);
        done
    }
}
