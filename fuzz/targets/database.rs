//! Rapfi's and Yixin's databases.
#![no_main]

use suansha_records::database::{Database, write};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(database) = Database::read(bytes.to_vec(), None) {
        let (written, _) = write(database.entries().flatten());
        assert!(Database::read(written, None).is_ok());
    }
});
