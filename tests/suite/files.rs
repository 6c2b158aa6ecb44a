//! How files are found, written and spared.
