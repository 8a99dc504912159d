// The OpenAPI description as a page.

import { element, find, getJson } from "./common.js";

function typeOf(schema) {
  if (schema.$ref) return schema.$ref.split("/").at(-1);
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(" or ");
  if (schema.prefixItems) return `[${schema.prefixItems.map(typeOf).join(", ")}]`;
  if (schema.items) return `list of ${typeOf(schema.items)}`;
  return schema.enum?.join(", ") ?? schema.format ?? schema.type ?? "any";
}

function card(title, description, fields) {
  const cell = (text) => element("td", {}, text ?? "");
  const rows = fields.map(([name, schema]) => element("tr", {}, cell(name), cell(typeOf(schema)), cell(schema.description)));
  const parts = [element("h2", {}, title), element("p", {}, description ?? ""), element("table", {}, ...rows)];
  find("main").append(element("section", { className: "card" }, ...parts));
}

const { paths, components } = await getJson("openapi.json");
for (const [path, methods] of Object.entries(paths)) {
  for (const [method, operation] of Object.entries(methods)) {
    const bodies = Object.entries({ body: operation.requestBody, answer: operation.responses[200] });
    card(`${method.toUpperCase()} ${path}`, operation.description, [
      ...(operation.parameters ?? []).map(({ name, schema }) => [name, schema]),
      ...bodies.filter(([, body]) => body?.content).map(([name, body]) => [name, body.content["application/json"].schema]),
    ]);
  }
}
for (const [name, schema] of Object.entries(components.schemas)) {
  if (!name.includes("Validation")) card(name, schema.enum?.join(", "), Object.entries(schema.properties ?? {}));
}
