/** The browser's replay viewer, built to go inside an exported page. Each platform loads it. */
export interface ReplayPlayer {
  /** It has no `</script`. It shows the replay of `#replay` in `#game`. */
  script: string;
  style: string;
  /** The licence texts of the libraries in the script. */
  licences: string;
}
