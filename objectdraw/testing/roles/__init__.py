"""Roles: what a lab says that there is, and finding each in what a program has drawn."""
