import { sumOf } from '../../core/engine/lists.ts';
import type { Attribute, Item } from './dynalite.ts';

export const MAX_ITEM_BYTES = 400 * 1024;

/** As DynamoDB bills and limits an item: in UTF-8 bytes, where dynalite counts characters. */
export function itemBytes(item: Item): number {
  return sumOf(
    Object.entries(item),
    ([name, value]) => Buffer.byteLength(name) + valueBytes(value),
  );
}

function valueBytes(attribute: Attribute): number {
  const [type = '', value] = Object.entries(attribute)[0] ?? [];
  switch (type) {
    case 'S':
      return Buffer.byteLength(value as string);
    case 'B':
      return Buffer.byteLength(value as string, 'base64');
    case 'N':
      return 1 + Math.ceil((value as string).replace(/\D/g, '').length / 2);
    case 'SS':
    case 'BS':
    case 'NS':
      return sumOf(value as string[], (member) => valueBytes({ [type.charAt(0)]: member }));
    case 'L':
      return 3 + sumOf(value as Attribute[], (element) => 1 + valueBytes(element));
    case 'M':
      return 3 + Object.keys(value as Item).length + itemBytes(value as Item);
    default:
      return 1;
  }
}
