export { Refusal, type Span } from "../read/refusal.js";
