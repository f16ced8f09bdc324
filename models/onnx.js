// Writes an ONNX model. The numbers are the fields of its `onnx.proto`.

import { PbfWriter } from "pbf";

/** @typedef {Record<string, number | Float32Array | string | number[]>} Attributes */
/** @typedef {{type: string, inputs: string[], output: string, attributes?: Attributes}} Node */
/** @typedef {{name: string, shape: number[], values: Uint16Array | BigInt64Array}} Constant */
/** @typedef {{name: string, shape: number[]}} Port */
/** @typedef {[number, number | Float32Array | string | Uint8Array]} Field */

const IR_VERSION = 8;
const OPERATOR_SET = 14;
const DATA_TYPE = { float: 1, int64: 7, float16: 10 };
const ATTRIBUTE_TYPE = { float: 1, int: 2, string: 3, ints: 7 };

/** @param {Field[]} fields */
function message(...fields) {
  const writer = new PbfWriter();
  for (const [tag, value] of fields) {
    if (typeof value === "number") writer.writeVarintField(tag, value);
    else if (typeof value === "string") writer.writeStringField(tag, value);
    else if (value instanceof Float32Array) writer.writeFloatField(tag, value[0] ?? 0);
    else writer.writeBytesField(tag, value);
  }
  return writer.finish();
}

/** @type {(tag: number, values: Field[1][]) => Field[]} */
const repeated = (tag, values) => values.map((value) => [tag, value]);

/** @param {[string, Attributes[string]]} attribute */
function attribute([name, value]) {
  if (typeof value === "number") return message([1, name], [3, value], [20, ATTRIBUTE_TYPE.int]);
  if (typeof value === "string") return message([1, name], [4, value], [20, ATTRIBUTE_TYPE.string]);
  if (value instanceof Float32Array)
    return message([1, name], [2, value], [20, ATTRIBUTE_TYPE.float]);
  return message([1, name], ...repeated(8, value), [20, ATTRIBUTE_TYPE.ints]);
}

/** @param {Node} node */
const node = ({ type, inputs, output, attributes = {} }) =>
  message(
    ...repeated(1, inputs),
    [2, output],
    [4, type],
    ...repeated(5, Object.entries(attributes).map(attribute)),
  );

/** @param {Constant} constant */
const constant = ({ name, shape, values }) =>
  message(
    ...repeated(1, shape),
    [2, values instanceof Uint16Array ? DATA_TYPE.float16 : DATA_TYPE.int64],
    [8, name],
    [9, new Uint8Array(values.buffer)],
  );

/** @param {Port} port */
function port({ name, shape }) {
  const lengths = shape.map((length) => message([1, length]));
  const tensor = message([1, DATA_TYPE.float], [2, message(...repeated(1, lengths))]);
  return message([1, name], [2, message([1, tensor])]);
}

/** @param {{nodes: Node[], constants: Constant[], inputs: Port[], outputs: Port[]}} graph */
export function writeModel({ nodes, constants, inputs, outputs }) {
  const graph = message(
    ...repeated(1, nodes.map(node)),
    ...repeated(5, constants.map(constant)),
    ...repeated(11, inputs.map(port)),
    ...repeated(12, outputs.map(port)),
  );
  return message([1, IR_VERSION], [7, graph], [8, message([2, OPERATOR_SET])]);
}
