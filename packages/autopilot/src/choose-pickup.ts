import type { PickupView, View } from '@void-gladiator/protocol';
import { hypot, type Vec } from '@void-gladiator/shared';

/** A pickup that the bot goes for, and what each unit of distance from it costs. */
export interface PickupGoal extends Vec {
  costPerUnit: number;
}

/** A gift is worth a walk across the arena. A coin is worth only a few steps, and less risk. */
const GIFT = { reach: Infinity, costPerUnit: 0.012 };
const COIN = { reach: 16, costPerUnit: 0.009 };

/** Chooses the nearest gift, or failing that the nearest coin within reach. */
export function choosePickup({ pickups }: View, from: Vec): PickupGoal | null {
  let goal: PickupGoal | null = null;
  let goalGap = Infinity;
  for (const pickup of pickups) {
    const { reach, costPerUnit } = worthOf(pickup);
    const gap = hypot(pickup.x - from.x, pickup.y - from.y);
    const extraWorth = costPerUnit - (goal?.costPerUnit ?? 0);
    if (gap > reach || extraWorth < 0 || (extraWorth === 0 && gap >= goalGap)) continue;
    goal = { x: pickup.x, y: pickup.y, costPerUnit };
    goalGap = gap;
  }
  return goal;
}

const worthOf = ({ look }: PickupView): typeof GIFT => (look === 'coin' ? COIN : GIFT);
