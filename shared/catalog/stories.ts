import type { Story } from './schema.ts';
import { business } from './stories/business.ts';
import { car } from './stories/car.ts';
import { components } from './stories/components.ts';
import { outdoorGear } from './stories/outdoor-gear.ts';
import { phone } from './stories/phone.ts';
import { photography } from './stories/photography.ts';
import { renovation } from './stories/renovation.ts';
import { rental } from './stories/rental.ts';
import { software } from './stories/software.ts';
import { steel } from './stories/steel.ts';
import { watch } from './stories/watch.ts';
import { website } from './stories/website.ts';

export const STORIES: Record<string, Story> = {
  business,
  car,
  components,
  'outdoor-gear': outdoorGear,
  phone,
  photography,
  renovation,
  rental,
  software,
  steel,
  watch,
  website,
};
