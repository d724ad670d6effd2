import { mount } from 'svelte';
import App from './App.svelte';
import './shared/theme/index.css';

mount(App, { target: document.body });
