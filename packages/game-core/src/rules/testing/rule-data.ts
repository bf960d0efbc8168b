import * as content from '@void-gladiator/content';
import { hashJson } from '@void-gladiator/shared';

/** These never reach a run's state. Names and lessons do, in its banners, so they count as rules. */
const NOT_RULES = ['LOOKS', 'STAT_LABELS', 'DEFAULT_RUN'];

/** Far enough into the endless waves to meet each formula that makes them. */
const WAVES_HASHED = 100;

const stagesOf = ({ stageAt, goal, offers }) => {
  const count = goal.type === 'waves' && !offers ? goal.count : WAVES_HASHED;
  return Array.from({ length: count }, (_, index) => stageAt(index + 1));
};

/** A hash for each table that content exports, so that a number no golden run meets still counts. */
export function hashRuleData(tables = content) {
  const data = Object.entries({ ...tables, stages: Object.values(tables.MODES).map(stagesOf) })
    .filter(([name, table]) => typeof table !== 'function' && !NOT_RULES.includes(name))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(data.map(([name, table]) => [name, hashJson(table)]));
}
