// Converts a TensorFlow Lite graph to ONNX, for the operators that the three models use.
//
// Channels move from the last axis to the second, also in the inputs and outputs. Weights stay
// float16 with no Cast, since rten widens them as it loads.

import { writeModel } from "./onnx.js";
import { item, readGraph } from "./tflite.js";

/** @import { Attributes, Constant, Node } from "./onnx.js" */
/** @import { Operator, Table } from "./tflite.js" */

/** Of the schema's `BuiltinOperator`. The only custom one is `Convolution2DTransposeBias`. */
const CODE = {
  averagePool: 1,
  conv: 3,
  depthwiseConv: 4,
  dequantize: 6,
  maxPool: 17,
  reshape: 22,
  resizeBilinear: 23,
  custom: 32,
  pad: 34,
  relu: 19,
  prelu: 54,
};
/** @type {Record<number, string>} */
const ELEMENTWISE = { 0: "Add", 14: "Sigmoid", 18: "Mul", 117: "HardSwish" };
const CHANNELS_FIRST = [0, 3, 1, 2];

/** @type {(values: number[], axes: number[]) => number[]} */
const permuted = (values, axes) => axes.map((axis) => item(values, axis));

/**
 * The padding and the strides, which are the first fields of a convolution's or a pool's options.
 * @param {Table | null} options
 * @returns {Attributes}
 */
const slidingWindow = (options) => ({
  auto_pad: options?.byte(0) ? "VALID" : "SAME_UPPER",
  strides: [options?.int(2) ?? 1, options?.int(1) ?? 1],
});

/** @param {Uint8Array} file */
export function toOnnx(file) {
  const { tensors, inputs, outputs, operators } = readGraph(file);
  const constants = /** @type {Constant[]} */ ([]);
  // The detector's last step only flattens its grids, so they are given as they are.
  const isSkipped = (/** @type {Operator} */ { code }) =>
    code === CODE.dequantize || code === CODE.reshape;
  const aliases = new Map(operators.filter(isSkipped).map((it) => [it.output, it.inputs[0]]));
  const nameOf = (/** @type {number} */ index) => `t${aliases.get(index) ?? index}`;
  const tensorOf = (/** @type {number} */ index) => item(tensors, aliases.get(index) ?? index);

  /** @type {(shape: number[], values: Constant["values"]) => string} */
  const constant = (shape, values) =>
    `c${constants.push({ name: `c${constants.length + 1}`, shape, values })}`;
  const integers = (/** @type {number[]} */ values) =>
    constant([values.length], BigInt64Array.from(values, BigInt));

  /** @type {(index: number, axes: number[]) => string} */
  function weights(index, axes) {
    const { shape, isHalf, data } = tensorOf(index);
    if (!isHalf) throw new Error(`tensor ${index} is not float16`);
    const strides = shape.map((_, axis) => shape.slice(axis + 1).reduce((a, b) => a * b, 1));
    const steps = (/** @type {number} */ axis) =>
      Array.from({ length: item(shape, axis) }, (_, at) => at * item(strides, axis));
    const order = axes.map(steps).reduce((a, b) => a.flatMap((at) => b.map((next) => at + next)));
    const values = new Uint16Array(data.buffer);
    return constant(
      permuted(shape, axes),
      Uint16Array.from(order, (at) => values[at] ?? 0),
    );
  }

  /** @type {(operator: Operator) => [string, string[], Attributes?]} */
  function convert({ code, inputs, output, options }) {
    const [image = 0, second = 0, bias = 0] = inputs;
    /** @type {(type: string, axes: number[], attributes: Attributes) => ReturnType<convert>} */
    const convolution = (type, axes, attributes) => [
      type,
      [nameOf(image), weights(second, axes), weights(bias, [0])],
      { kernel_shape: tensorOf(second).shape.slice(1, 3), ...attributes },
    ];
    const shape = permuted(tensorOf(output).shape, CHANNELS_FIRST);
    switch (code) {
      case CODE.conv:
        return convolution("Conv", CHANNELS_FIRST, slidingWindow(options));
      case CODE.depthwiseConv:
        return convolution("Conv", [3, 0, 1, 2], {
          ...slidingWindow(options),
          group: item(shape, 1),
        });
      case CODE.custom:
        return convolution("ConvTranspose", [3, 0, 1, 2], { strides: [2, 2] });
      case CODE.averagePool:
        return ["GlobalAveragePool", [nameOf(image)]];
      case CODE.maxPool:
        return ["MaxPool", [nameOf(image)], { ...slidingWindow(options), kernel_shape: [2, 2] }];
      case CODE.resizeBilinear:
        return ["Resize", [nameOf(image), "", "", integers(shape)], { mode: "linear" }];
      case CODE.pad: {
        const added = item(shape, 1) - item(tensorOf(image).shape, 3);
        return ["Pad", [nameOf(image), integers([0, 0, 0, 0, 0, added, 0, 0])]];
      }
      case CODE.relu:
        // In WebAssembly, rten's Relu calls a function for each value. Its LeakyRelu is vectorised.
        return ["LeakyRelu", [nameOf(image)], { alpha: Float32Array.of(0) }];
      case CODE.prelu:
        return ["PRelu", [nameOf(image), weights(second, [2, 0, 1])]];
    }
    const type = ELEMENTWISE[code];
    if (!type) throw new Error(`operator ${code} is not supported`);
    return [type, inputs.map(nameOf)];
  }

  /** @type {(operator: Operator) => Node} */
  function toNode(operator) {
    const [type, inputs, attributes] = convert(operator);
    return { type, inputs, attributes, output: nameOf(operator.output) };
  }

  const port = (/** @type {number} */ index) => ({
    name: nameOf(index),
    shape: permuted(tensorOf(index).shape, CHANNELS_FIRST),
  });
  const nodes = operators.filter((operator) => !isSkipped(operator)).map(toNode);
  return writeModel({ nodes, constants, inputs: inputs.map(port), outputs: outputs.map(port) });
}
