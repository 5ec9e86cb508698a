import { type FieldOptions, Satisfies, Text } from '../platform/http/fields.js';

const NAME = /^[\p{L}\p{N}](?:[\p{L}\p{M}\p{N} _.'’·・-]|\p{Join_Control})*$/u;
// Some scripts need the two joiners. Nothing else in a name may be invisible.
const INVISIBLE = /(?!\p{Join_Control})\p{Default_Ignorable_Code_Point}/u;

/** Two names are the same if their keys are: whatever their case, Unicode form or joiners. */
export function nameKey(name: string): string {
  const visible = name.normalize('NFKC').replace(/\p{Join_Control}/gu, '');
  // Through upper case, so that ß meets SS and ς meets σ.
  return visible.toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
}

export function tidyName(name: string): string {
  return name
    .trim()
    .replace(/\p{Zs}+/gu, ' ')
    .normalize('NFC');
}

export function Name(options: FieldOptions = {}): PropertyDecorator {
  return Text(
    { max: 32, example: 'ada', tidy: tidyName, ...options },
    Satisfies(
      (name) => NAME.test(name) && !INVISIBLE.test(name),
      `must start with a letter or digit, and hold only letters, digits, spaces and _ . ' -`,
    ),
  );
}

/** For the items of a list, which `NameOrId` cannot check. */
export function isNameOrId(text: unknown): boolean {
  return typeof text === 'string' && /^[^\0\p{Surrogate}]{1,36}$/u.test(text);
}

export function NameOrId(options: FieldOptions = {}): PropertyDecorator {
  const description = "A user's name or id.";
  return Text({ max: 36, example: 'ada', tidy: tidyName, description, ...options });
}
