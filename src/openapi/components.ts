import type { ComponentsObject, ReferenceObject } from '@nestjs/swagger';

type Kind = 'examples' | 'headers' | 'parameters' | 'responses';

/** The parts that operations share. Only what is referred to gets in, so none is ever unused. */
export class Components {
  readonly byKind: Pick<ComponentsObject, Kind> = {};

  add<K extends Kind>(
    kind: K,
    name: string,
    part: NonNullable<ComponentsObject[K]>[string],
  ): ReferenceObject {
    this.byKind[kind] = sorted<unknown>({
      ...this.byKind[kind],
      [name]: part,
    }) as ComponentsObject[K];
    return { $ref: `#/components/${kind}/${name}` };
  }
}

/** So that moving code about leaves openapi.json as it was. */
export function sorted<Value>(byName: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(Object.entries(byName).sort(([a], [b]) => (a < b ? -1 : 1)));
}
