// Types for the parts of blessed and terminal-kit that the drivers use. Neither ships its own.

declare module 'blessed' {
  interface Screen {
    program: { flush(): void };
    clearRegion(left: number, right: number, top: number, bottom: number): void;
    fillRegion(
      attr: number,
      char: string,
      left: number,
      right: number,
      top: number,
      bottom: number,
    ): void;
    render(): void;
  }
  const blessed: { screen(options: object): Screen };
  export default blessed;
}

declare module 'terminal-kit' {
  interface ScreenBuffer {
    fill(cell: object): void;
    put(cell: object, char: string): void;
    draw(options: { delta: boolean }): void;
  }
  const terminalKit: {
    createTerminal(options: object): object;
    ScreenBuffer: {
      new (options: object): ScreenBuffer;
      DEFAULT_ATTR: number;
      object2attr(style: object): number;
    };
  };
  export default terminalKit;
}
