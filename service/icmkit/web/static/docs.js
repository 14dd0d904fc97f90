// Swagger UI takes every media type with "json" in its name for JSON, and so quotes NDJSON's lines.
const ndjsonAsText = () => ({
  afterLoad({ fn }) {
    const sample = fn.getSampleSchema;
    fn.getSampleSchema = (schema, type, ...rest) =>
      sample(schema, type?.endsWith("ndjson") ? "text/plain" : type, ...rest);
  },
});

SwaggerUIBundle({
  dom_id: "#docs",
  url: "openapi.json",
  plugins: [ndjsonAsText],
  validatorUrl: null, // Otherwise it sends the contract's address to another host.
  tryItOutEnabled: true,
  deepLinking: true,
  defaultModelsExpandDepth: 0,
  syntaxHighlight: false, // It freezes the page on a reply of a megabyte.
});
