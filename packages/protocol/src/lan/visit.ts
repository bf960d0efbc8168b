import * as v from 'valibot';
import { printableTextSchema } from '../control-characters.ts';
import { tryParseJson } from '../parse-json.ts';

const Text = printableTextSchema(0, 100);

const VisitSchema = v.object({
  name: Text,
  /** Empty until the player has given one. */
  code: Text,
  spectate: v.boolean(),
  /** The one that the player last chose in the lobby. */
  gladiator: v.optional(Text),
  /** The rejoin token, once the host has issued one. */
  token: v.optional(Text),
  /** Set when the player goes to the title, so that a reload does not join again. */
  hasLeft: v.optional(v.boolean()),
});

/** How a guest in a browser joins the co-op host that served the page. */
export type Visit = v.InferOutput<typeof VisitSchema>;

/** Returns `null` unless the text is a visit in JSON. */
export function parseVisit(text: string): Visit | null {
  const parsed = v.safeParse(VisitSchema, tryParseJson(text));
  return parsed.success ? parsed.output : null;
}
