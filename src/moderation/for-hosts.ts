/** Every route under `/v1/admin` has this. */
export const FOR_HOSTS = { needs: ['host'] } as const;
