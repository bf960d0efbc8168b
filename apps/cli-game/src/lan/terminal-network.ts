export { tcpNetwork as terminalNetwork } from '@void-gladiator/network-lan/node';
