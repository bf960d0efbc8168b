// Turns key and pointer events into commands, on any platform.
export * from './bindings.ts';
