let lastText: string | undefined;
let lastData: unknown;
let olderText: string | undefined;
let olderData: unknown;

/**
 * Parses the JSON that the cart has for an object or a tile. The same two texts often come many times running, as floor
 * and wall do, so the result may be shared: copy its fields. It never is if one of those is a list or an object.
 */
export function parseData<Data>(text: string): Data {
  if (text === lastText) return lastData as Data;
  if (text === olderText) return olderData as Data;
  const data = JSON.parse(text);
  // An object's text opens with two brackets, round its scripts. A long text is not worth its room in the heap.
  if (text.length < 200 && text.lastIndexOf("[") < 2 && text.indexOf("{") === text.lastIndexOf("{")) {
    olderText = lastText;
    olderData = lastData;
    lastText = text;
    lastData = data;
  }
  return data;
}
