/** The client's side of a line-based protocol. It yields a line to send, or null, and is resumed with the next line received. */
export type Conversation<Result> = Generator<string | null, Result, string>;
