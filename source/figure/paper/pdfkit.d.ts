// What PDFKit exports for bundles, which its published types lack.
declare module 'pdfkit/output' {
  export function toBytes(document: PDFKit.PDFDocument): Promise<Uint8Array>;
}

declare module 'pdfkit/standard-fonts/*' {
  const metrics: object;
  export default metrics;
}
