"""The one way to the warehouse's rows: where they are, who may see which, and what day it is there."""
