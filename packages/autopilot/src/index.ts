// A bot that sees only the View and sends only commands.
export { createAutopilot } from './autopilot.ts';
export { SKILL_NAMES, type SkillName } from './skills.ts';
