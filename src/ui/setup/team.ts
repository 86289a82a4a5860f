/** `size` players with different `roles`. Each keeps their own if it is among these. */
export function resizedTeam<Player extends { role: string }>(
  players: Player[],
  size: number,
  roles: readonly Player['role'][],
  newcomer: (role: Player['role']) => Player,
): Player[] {
  const kept = players.slice(0, size);
  const free = roles.filter((role) => !kept.some((player) => player.role === role));
  return Array.from({ length: size }, (_, seat) => {
    const player = kept.at(seat);
    if (!player) return newcomer(free.shift()!);
    return roles.includes(player.role) ? player : { ...player, role: free.shift()! };
  });
}
