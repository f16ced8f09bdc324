//! The `roundel` program.

fn main() -> std::process::ExitCode {
    roundel::run_command_line()
}
