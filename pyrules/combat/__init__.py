"""Our house procedure for a fight: attacks, damage, and the odds of one against one."""
