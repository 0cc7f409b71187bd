import type { Market } from '../engine/setup.ts';
import { roleOf } from '../engine/thread.ts';
import type { TaskSummary } from '../protocol/briefing.ts';
import type { Role } from '../protocol/match.ts';
import type { Collection, Task } from './schema.ts';
import businessAcquisition from './tasks/business-acquisition.json';
import commercialPhotography from './tasks/commercial-photography.json';
import homeRenovation from './tasks/home-renovation.json';
import luxuryWatch from './tasks/luxury-watch.json';
import outdoorGear from './tasks/outdoor-gear.json';
import rawMaterials from './tasks/raw-materials.json';
import saasSoftware from './tasks/saas-software.json';
import usedCar from './tasks/used-car.json';
import usedSmartphone from './tasks/used-smartphone.json';
import vacationRental from './tasks/vacation-rental.json';
import websiteDevelopment from './tasks/website-development.json';

export type { Task };

// A test holds these files to their schema, so that start-up need not.
export const COLLECTIONS = [
  usedSmartphone,
  usedCar,
  vacationRental,
  websiteDevelopment,
  commercialPhotography,
  homeRenovation,
  saasSoftware,
  rawMaterials,
  luxuryWatch,
  businessAcquisition,
  outdoorGear,
] as unknown as Collection[];

const rank = ({ set, topology }: Task) => (set === 'basic' ? 2 : topology === '1b1p1s' ? 0 : 1);

/** The ten one-to-one scenarios, then their other market shapes, then the basic tasks. */
export const TASKS: readonly Task[] = COLLECTIONS.flatMap(({ products, tasks }) =>
  tasks.map((task) => ({ ...task, products })),
).toSorted((one, other) => rank(one) - rank(other));

const byId = new Map(TASKS.map((task) => [task.id, task]));

export const findTask = (id: string): Task | undefined => byId.get(id);

export const seatAt = (role: Role, index: number): string => `${role === 'buyer' ? 'b' : 's'}${index + 1}`;

export const marketOf = ({ id, mode, legs, buyers, sellers }: Task): Market => ({
  id,
  mode,
  legs: legs?.length ?? 1,
  seats: [
    ...buyers.map(({ limitCents }, index) => ({ seat: seatAt('buyer', index), limitCents })),
    ...sellers.map(({ limitCents, askingCents }, index) => ({
      seat: seatAt('seller', index),
      limitCents,
      askingCents,
    })),
  ],
});

export function summaryOf(task: Task): TaskSummary {
  const { id, title, teaser, topology, set, scenario, domain, mode } = task;
  const seats = marketOf(task).seats.map(({ seat }) => ({ seat, role: roleOf(seat) }));
  const askingCents = Math.min(...task.sellers.map((seller) => seller.askingCents));
  return { id, title, teaser, topology, set, scenario, domain, mode, seats, askingCents };
}
