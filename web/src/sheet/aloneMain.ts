import { mount } from 'svelte';
import '../shared/theme/index.css';
import Alone from './Alone.svelte';

mount(Alone, { target: document.body });
