// The page's socket to "cartwheel dev", which opens again if that is restarted.
import type { Outcome, ServerMessage } from "../protocol.ts";
import type { FileEdit } from "../server/editing/file-edits.ts";
import type { PageMessage } from "../server/studio.ts";

const RECONNECT_MS = 1000;

export const STOPPED = 'That needs "cartwheel dev", which has stopped.';

export class Connection {
  private socket: WebSocket | undefined;
  private tickets = 0;
  private readonly waiting = new Map<number, (outcome: Outcome) => void>();

  constructor(
    private readonly onMessage: (message: ServerMessage) => void,
    private readonly onClose: () => void,
  ) {}

  open(): void {
    this.socket = new WebSocket(`ws://${location.host}/`);
    this.socket.onmessage = ({ data }) => {
      const message: ServerMessage = JSON.parse(data);
      if (message.type === "outcome") this.waiting.get(message.ticket)?.(message);
      else this.onMessage(message);
    };
    this.socket.onclose = () => {
      for (const answer of this.waiting.values()) answer({ failed: true, text: STOPPED });
      this.onClose();
      setTimeout(() => this.open(), RECONNECT_MS);
    };
  }

  /** Returns whether it could be sent. */
  send(message: PageMessage): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  /** The build that it leads to arrives before the answer. */
  write(edit: FileEdit | "undo" | "redo"): Promise<Outcome> {
    const ticket = this.tickets++;
    return new Promise<Outcome>((resolve) => {
      this.waiting.set(ticket, resolve);
      if (!this.send({ type: "write", ticket, edit })) resolve({ failed: true, text: STOPPED });
    }).finally(() => this.waiting.delete(ticket));
  }
}
