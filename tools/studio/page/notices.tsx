// The notices shown over the middle of every view: an error, the worker's progress, and brief messages.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { IconButton } from "./icons.tsx";
import { useSignal } from "./signal.ts";
import { Linked } from "./source-view.tsx";
import { studio } from "./studio.ts";

const PROGRESS_MS = 200;

interface FaultProps {
  text: string;
  outcome?: string;
  hide?(): void;
  children?: ComponentChildren;
}

const FaultBox = ({ text, outcome, hide, children }: FaultProps): JSX.Element => (
  <div class="fault" role="alert">
    <pre>
      <Linked text={text} />
    </pre>
    {outcome && (
      <p>
        {outcome} {children}
      </p>
    )}
    {hide && <IconButton icon="close" label="Hide" onClick={hide} />}
  </div>
);

function Fault(): JSX.Element | null {
  const { refusal, broken, stopped, isLoaded, mode } = studio;
  if (refusal) return <FaultBox text={refusal} hide={() => studio.update({ refusal: undefined })} />;
  if (!broken)
    return stopped && mode === "Play" ? (
      <FaultBox {...stopped}>
        {isLoaded && (
          <button type="button" class="link" onClick={() => studio.debug("fault")}>
            Open it in the debugger
          </button>
        )}
      </FaultBox>
    ) : null;
  return isLoaded ? (
    <FaultBox
      text={broken}
      outcome="The last good build is still running."
      hide={() => studio.update({ broken: undefined })}
    />
  ) : (
    <FaultBox text={broken} outcome="The game starts once that is mended." />
  );
}

function ReplayProgress(): JSX.Element | null {
  const [share, setShare] = useState<number>();
  useEffect(() => {
    const timer = setInterval(() => setShare(studio.progress.share), PROGRESS_MS);
    return () => clearInterval(timer);
  }, []);
  return share === undefined ? null : (
    <>
      <progress aria-label="Progress" value={share} />
      {Math.floor(share * 100)}%
      <button type="button" onClick={() => studio.progress.cancel()}>
        Cancel
      </button>
    </>
  );
}

export function Notices(): JSX.Element {
  useSignal(studio.changed);
  const { activity, toast } = studio;
  return (
    <>
      <Fault />
      {activity && (
        // A new `key` makes a new element, which restarts the fade.
        <p key={activity} class={activity.isDone ? "activity done" : "activity"}>
          {activity.text}
          {!activity.isDone && <ReplayProgress />}
        </p>
      )}
      {toast && <output class="toast">{toast}</output>}
    </>
  );
}
