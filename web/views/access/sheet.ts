import { addStyles } from "../styles";

addStyles(import.meta.glob("./*.lazy.css", { query: "?inline", import: "default", eager: true }));
