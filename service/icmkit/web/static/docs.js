// Swagger UI takes every media type with "json" in its name for JSON, and so quotes NDJSON's lines.
const ndjsonAsText = () => ({
  afterLoad({ fn }) {
    const sample = fn.getSampleSchema;
    fn.getSampleSchema = (schema, type, ...rest) =>
      sample(schema, type?.endsWith("ndjson") ? "text/plain" : type, ...rest);
  },
});

// It also parses the whole contract again for each operation that is opened, which takes seconds.
const resolveOnlyWhatIsUsed = () => ({
  afterLoad({ fn }) {
    const resolve = fn.resolveSubtree;
    fn.resolveSubtree = (contract, place, ...rest) =>
      resolve(place[0] === "paths" ? cutDown(contract, place[1]) : contract, place, ...rest);
  },
});

function cutDown(contract, path) {
  const components = {};
  const follow = (part) => {
    for (const [, kind, name] of JSON.stringify(part).matchAll(
      /"#\/components\/(\w+)\/([^/"]+)/g,
    )) {
      components[kind] ??= {};
      if (!components[kind][name])
        follow((components[kind][name] = contract.components[kind][name]));
    }
  };
  follow(contract.paths[path]);
  return { ...contract, paths: { [path]: contract.paths[path] }, components };
}

SwaggerUIBundle({
  dom_id: "#docs",
  url: "openapi.json",
  plugins: [ndjsonAsText, resolveOnlyWhatIsUsed],
  validatorUrl: null, // Otherwise it sends the contract's address to another host.
  tryItOutEnabled: true,
  deepLinking: true,
  defaultModelsExpandDepth: 0,
  syntaxHighlight: false, // It freezes the page on a reply of a megabyte.
});
