// What moving points needs, which is fetched as one.
export { OffEdge } from "./off-edge";
export { PointEditor } from "./point-editor";
export { PointTools } from "./point-tools";
