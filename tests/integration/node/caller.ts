// Calls the service through types generated from its contract.
import createClient from "openapi-fetch";
import type { paths } from "./contract.js";

const client = createClient<paths>({ baseUrl: process.argv[2] });

const empty = await client.POST("/equity", { body: { stacks: [3, "1"], prizes: [0] } });
const poolShare: number | null = empty.data!.players[0].pool_share;
// @ts-expect-error The contract makes a caller allow for null.
const unchecked: number = empty.data!.players[0].pool_share;

const refused = await client.POST("/equity", { body: { stacks: [3, 1], prizes: [1, 2] } });
const code: string = refused.error!.errors[0].code;

const valued = await client.POST("/equity", { body: { stacks: [3, 1], prizes: [70, 30] } });
const equity: number = valued.data!.players[0].equity;

console.log(JSON.stringify([poolShare, code, equity]));
