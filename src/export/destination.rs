//! Where outputs would be written, and whether they may be.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::Output;
use crate::error::{Result, refusal};
use crate::input::folder_of;
use crate::world::World;

/// The file that writing to `path` would change, with links followed.
pub fn destination(world: &dyn World, path: &Path) -> PathBuf {
    let in_real_folder = || Some(world.resolve(folder_of(path)).ok()?.join(path.file_name()?));
    world.resolve(path).ok().or_else(in_real_folder).unwrap_or_else(|| path.to_owned())
}

/// Refuses outputs that cannot be written, or would replace one of the `inputs` or each other.
pub fn check_outputs(world: &dyn World, outputs: &[Output], inputs: &[PathBuf]) -> Result<()> {
    let inputs: BTreeSet<PathBuf> = inputs.iter().map(|path| destination(world, path)).collect();
    let mut claimed = BTreeMap::new();
    for Output { option, files, .. } in outputs {
        for path in files {
            world.check_writable(*option, path)?;
            let real = destination(world, path);
            if inputs.contains(&real) {
                return Err(refusal!(Conflict, "output-would-overwrite-input", option, path));
            }
            if let Some(other) = claimed.insert(real, option) {
                return Err(refusal!(Conflict, "two-outputs-have-one-name", other, option, path));
            }
        }
    }
    Ok(())
}
