// Calls the service through types generated from its contract.
import createClient from "openapi-fetch";
import type { components, paths } from "./contract.js";

const client = createClient<paths>({ baseUrl: process.argv[2] });

const empty = await client.POST("/equity", { body: { stacks: [3, "1"], prizes: [0] } });
const poolShare: number | null = empty.data!.players[0].pool_share;
// @ts-expect-error The contract makes a caller allow for null.
const unchecked: number = empty.data!.players[0].pool_share;

const refused = await client.POST("/equity", { body: { stacks: [3, 1], prizes: [1, 2] } });
const code: string = refused.error!.errors[0].code;

const valued = await client.POST("/equity", { body: { stacks: [3, 1], prizes: [70, 30] } });
const equity: number = valued.data!.players[0].equity;

// The known codes are literal types, so they complete in an editor.
const fault = refused.error!.errors[0];
const known: Extract<typeof fault.code, "too_large"> = "too_large";
const noted: Extract<components["schemas"]["Note"]["code"], "players_out"> = "players_out";
const limit: number | undefined = fault.limit;

const snapshots = [{ stacks: [3, 1], prizes: null }];
const batch = await client.POST("/equity/batch", { body: { snapshots, prizes: [70, 30] } });
const equities: number[] | undefined = batch.data!.results[0].equities;

const players = [3, 1].map((stack, id) => ({ id, stack }));
const prizes = [{ first_place: 1, amount: 10 }];
const live = await client.POST("/standings", { body: { players, prizes, finish_within: ["1"] } });
const chance: number | null = live.data!.players[0].cash_probability;

console.log(JSON.stringify([poolShare, code, equity, limit, equities, chance]));
