// Co-op for a guest in a browser. It loads on demand.
export { createInvitationScene } from './invitation-scene.ts';
export { createVisitController } from './visit-controller.ts';
