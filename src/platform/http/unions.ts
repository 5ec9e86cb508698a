import type { Type } from '@nestjs/common';
import { getSchemaPath, type SchemaObject } from '@nestjs/swagger';

/** Classes cannot express a union, so these are added to the document by name. */
export const UNIONS = new Map<string, { schema: SchemaObject; members: Type[] }>();

/** A named union, told apart by `type`. Answers with the reference to it. */
export function unionOf(name: string, byType: Record<string, Type>): { $ref: string } {
  const members = [...new Set(Object.values(byType))];
  const mapping = Object.fromEntries(
    Object.entries(byType).map(([type, member]) => [type, getSchemaPath(member)]),
  );
  const oneOf = members.map((member) => ({ $ref: getSchemaPath(member) }));
  UNIONS.set(name, {
    members,
    schema: { oneOf, discriminator: { propertyName: 'type', mapping } },
  });
  return { $ref: getSchemaPath(name) };
}
