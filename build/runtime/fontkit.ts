// Stands in the bundle for the library with which PDFKit reads font files. That is large, and reads a table from its own
// folder as it loads, while printing uses only the standard fonts.
export function create(): never {
  throw new Error('This bundle cannot embed a font.');
}
