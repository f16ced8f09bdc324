//! Loads the three models, and runs them on `rten`. `models/build` makes their files.

use std::sync::Arc;

use image::RgbImage;
use rten::{Model, ModelOptions, RunOptions, ThreadPool, Value, op_registry};
use sha2::{Digest, Sha256};

use crate::error::{Error, Result, refusal};
use crate::world::ModelFiles;

/// No file is parsed unless it is one of these.
const DIGESTS: &str = include_str!("../../models/SHA256SUMS");

pub struct Models {
    pub(super) detector: Network,
    pub(super) mesh: Network,
    pub(super) matte: Network,
}

pub(super) struct Network(Model);

impl Models {
    pub fn load(files: &ModelFiles) -> Result<Self> {
        let reader = files.reader.as_ref().ok_or_else(|| Self::missing(files))?;
        let load = |name: &str| {
            let is_whole = |bytes: &Vec<u8>| {
                let hex = Sha256::digest(bytes).into_iter().map(|byte| format!("{byte:02x}"));
                DIGESTS.contains(&format!("{}  {name}", String::from_iter(hex)))
            };
            // Naming the operators keeps all the others out of the page.
            let operators = op_registry!(
                Add,
                Conv,
                ConvTranspose,
                GlobalAveragePool,
                HardSwish,
                LeakyRelu,
                MaxPool,
                Mul,
                PRelu,
                Pad,
                Resize,
                Sigmoid
            );
            let bytes = reader(name).ok().filter(is_whole).ok_or_else(|| {
                let (file, folder) = (files.folder.join(name), &files.folder);
                refusal!(Unreadable, "model-damaged", file, folder)
            })?;
            ModelOptions::with_ops(operators).load(bytes).map(Network).map_err(failed)
        };
        let (detector, mesh) = (load("detector.onnx")?, load("mesh.onnx")?);
        Ok(Self { detector, mesh, matte: load("matte.onnx")? })
    }

    /// The refusal for models that are not installed.
    pub fn missing(files: &ModelFiles) -> Error {
        refusal!(NotFound, "models-missing", folder = files.folder)
    }
}

/// Runs the models for one photo. Photos are looked at side by side, so each gets one thread.
pub(super) struct Inference(Arc<ThreadPool>);

impl Inference {
    pub fn new() -> Self {
        Self(Arc::new(ThreadPool::with_num_threads(1)))
    }

    /// The network's `N` outputs, each channel by channel. It takes black as `black` and white as
    /// 1.
    pub fn run<const N: usize>(
        &self,
        Network(model): &Network,
        image: &RgbImage,
        black: f32,
    ) -> Result<[Vec<f32>; N]> {
        let level = |value: u8| black + (1.0 - black) * f32::from(value) / 255.0;
        let planes = (0..3).flat_map(|channel| image.pixels().map(move |it| level(it[channel])));
        let shape = [1, 3, image.height() as usize, image.width() as usize];
        let input = Value::from_shape(shape, Vec::from_iter(planes)).map_err(failed)?;
        let inputs = model.input_ids().iter().copied().zip([input.into()]).collect();
        let options = RunOptions::default().with_thread_pool(Some(self.0.clone()));
        let outputs = model.run(inputs, model.output_ids(), Some(options)).map_err(failed)?;
        let mut all = [const { Vec::new() }; N];
        for (values, output) in all.iter_mut().zip(outputs) {
            (_, *values) = output.into_shape_vec::<f32, 4>().map_err(failed)?;
        }
        Ok(all)
    }
}

fn failed(cause: impl std::error::Error) -> Error {
    refusal!(Internal, "model-failed", cause = cause.to_string())
}
