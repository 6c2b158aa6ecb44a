//! The `lympold` program.

fn main() -> std::process::ExitCode {
    lympold::__program()
}
