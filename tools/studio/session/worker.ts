// The studio's two workers: one has a `Session` for the game, and the other a `Workbench` for the editors.
import { compileEngine } from "../../../runtime/hosts/web/engine.ts";
import { serve, stayAlive } from "../../../runtime/hosts/web/worker-link.ts";
import { Session } from "./session.ts";
import { Workbench } from "./workbench.ts";

const fetchFile = async (name: string): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await (await fetch(`/${name}.bin`)).arrayBuffer());

const Service = location.search === "?workbench" ? Workbench : Session;

serve(
  Promise.all(["quickjs", "kernel", "rom"].map(fetchFile)).then(
    async ([quickjs, kernel, rom]) => new Service(await compileEngine({ quickjs, kernel, rom }), stayAlive),
  ),
);
