SwaggerUIBundle({
  dom_id: "#docs",
  url: "openapi.json",
  validatorUrl: null, // Otherwise it sends the contract's address to another host.
  tryItOutEnabled: true,
  deepLinking: true,
  defaultModelsExpandDepth: 0,
  syntaxHighlight: false, // It freezes the page on a reply of a megabyte.
});
