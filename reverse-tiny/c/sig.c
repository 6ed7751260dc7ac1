*v[17],i,w,n,t;main(d,s){for(n=i=17;;)n>0?v[t]=v[t]?:n--,t=(s*=85)%17u:
--i?t=v[s=d/i-1?i:d-i+1],v[s]=v[i],w|=t+i,dprintf(1,"%2d ",v[i]=t):d&&
dprintf(1,w>17?"? ":"\nThank you for playing! Won in %d moves!",-n)<3?d=
!scanf("%2d",&i)|scanf("%m[^ \r\n]",v)>0|i>16?:i,n-=w=d>1,i=17:exit(0);}
